import type { Checked } from "../compiler/project.ts";
import { ts, type TS } from "../compiler/typescript.ts";
import type { RawFunction, RawType } from "../surface/surface.ts";
import { listExports } from "./functions/exports.ts";
import { listParameters } from "./functions/parameters.ts";

/** How the checker sees each exported signature, before any of it is turned into a schema. */
export function describeRawTypes({ checker, entry }: Checked): RawFunction[] {
  const describe = (type: TS.Type): RawType => ({
    text: checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation),
    flags: Object.entries(ts.TypeFlags).flatMap(([name, flag]) =>
      isSingleBit(flag) && type.flags & flag ? [name] : [],
    ),
    ...(type.isUnionOrIntersection() && {
      members: type.types.map((member) => checker.typeToString(member)),
    }),
  });
  return listExports(entry, checker).flatMap(({ name, type, implementation }) =>
    type.getCallSignatures().map((signature) => ({
      function: name ?? null,
      params: listParameters(signature, implementation, checker).map((parameter) => ({
        name: parameter.name ?? null,
        optional: parameter.optional,
        ...describe(parameter.type),
      })),
      returnTypeRaw: describe(signature.getReturnType()),
    })),
  );
}

function isSingleBit(flag: unknown): flag is number {
  return typeof flag === "number" && (flag & (flag - 1)) === 0;
}
