import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { languageHelp } from "./language-help.ts";

export interface Editor {
  /** Replaces the text, in a way that can be undone. */
  show(text: string): void;
  close(): void;
}

export function openEditor(
  parent: Element | undefined,
  doc: string,
  onEdit: (text: string) => void,
): Editor {
  const nonce = document.querySelector<HTMLMetaElement>("meta[name=style-nonce]")?.nonce ?? "";
  const view = new EditorView({
    parent,
    doc,
    extensions: [
      EditorView.cspNonce.of(nonce),
      EditorView.contentAttributes.of({ "aria-label": "Script" }),
      EditorView.lineWrapping,
      EditorView.updateListener.of(
        ({ docChanged, state }) => docChanged && onEdit(state.doc.toString()),
      ),
      // Ctrl+Enter is the page's, which runs the script. Tab is left alone, so that it moves the focus.
      keymap.of([
        { key: "Mod-Enter", run: () => true },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      placeholder(
        "return await server.tool({ … });\n\nCtrl+Space lists the servers and their tools.",
      ),
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      typescriptLanguage,
      syntaxHighlighting(classHighlighter),
      languageHelp(),
    ],
  });
  return {
    show(text) {
      const { doc: current } = view.state;
      if (text !== current.toString())
        view.dispatch({ changes: { from: 0, to: current.length, insert: text } });
    },
    close: () => view.destroy(),
  };
}
