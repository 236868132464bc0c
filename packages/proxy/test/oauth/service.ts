import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { McpServer as LegacyServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { onTestFinished } from "vitest";

const json = (response, status, body, headers = {}) =>
  response
    .writeHead(status, { "content-type": "application/json", ...headers })
    .end(JSON.stringify(body));

async function listen(handle) {
  const server = createServer((request, response) => {
    void handle(new URL(request.url, "http://x"), request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** An authorization server that checks PKCE and clients, and whose refresh tokens work once. */
export async function startAuthority({ registers = true, expiresIn = 3600 } = {}) {
  const clients = new Map([["known", { client_secret: "known-secret" }]]);
  const codes = new Map();
  const state = {
    /** Scope by token. */
    access: new Map(),
    refresh: new Map(),
    refreshes: 0,
    isDown: false,
    refuses: false,
  };

  function issue(response, scope) {
    const [access_token, refresh_token] = [randomUUID(), randomUUID()];
    state.access.set(access_token, scope);
    state.refresh.set(refresh_token, scope);
    json(response, 200, {
      access_token,
      refresh_token,
      token_type: "Bearer",
      expires_in: expiresIn,
    });
  }

  function authorize(query, response) {
    const back = new URL(query.get("redirect_uri"));
    const code = randomUUID();
    codes.set(code, query);
    const outcome = state.refuses ? { error: "access_denied" } : { code };
    back.search = new URLSearchParams({
      ...outcome,
      state: query.get("state"),
      iss: url,
    }).toString();
    response.writeHead(302, { location: back.href }).end();
  }

  function token(form, request, response) {
    if (state.isDown) return response.writeHead(503).end(`cannot handle ${form}`);
    const [id, secret] = atob(request.headers.authorization?.slice(6) ?? "").split(":");
    if (!secret || clients.get(id)?.client_secret !== secret) {
      return json(response, 401, { error: "invalid_client", error_description: `not ${secret}` });
    }
    let scope;
    if (form.get("grant_type") === "refresh_token") {
      state.refreshes++;
      scope = state.refresh.get(form.get("refresh_token"));
      state.refresh.delete(form.get("refresh_token"));
    } else {
      const asked = codes.get(form.get("code"));
      const proof = createHash("sha256").update(form.get("code_verifier")).digest("base64url");
      if (asked?.get("code_challenge") === proof) scope = asked.get("scope");
    }
    if (!scope || !form.get("resource")) return json(response, 400, { error: "invalid_grant" });
    issue(response, scope);
  }

  const url = await listen(async ({ pathname, searchParams }, request, response) => {
    if (pathname === "/authorize") return authorize(searchParams, response);
    if (pathname === "/token")
      return token(new URLSearchParams(await text(request)), request, response);
    if (pathname === "/register") {
      const client = {
        ...JSON.parse(await text(request)),
        client_id: randomUUID(),
        client_secret: randomUUID(),
      };
      clients.set(client.client_id, client);
      return json(response, 201, client);
    }
    json(response, 200, {
      issuer: url,
      authorization_endpoint: `${url}/authorize`,
      token_endpoint: `${url}/token`,
      registration_endpoint: registers ? `${url}/register` : undefined,
      response_types_supported: ["code"],
      code_challenge_methods_supported: ["S256"],
      authorization_response_iss_parameter_supported: true,
    });
  });
  return Object.assign(state, { url });
}

/** An MCP server at /mcp and /sse that needs a token from its authority, with the scope `needs`. */
export async function startService(options?) {
  const authority = await startAuthority(options);
  const service = { authority, needs: "read", calls: 0, echoes: false, holdRefusals: 0 };
  const held = [];
  const streams = new Map();

  function withTool(server) {
    const count = () => ({ content: [{ type: "text", text: String(++service.calls) }] });
    server.registerTool("count", {}, count);
    return server;
  }
  const info = { name: "service", version: "1" };
  const serveMcp = toNodeHandler(createMcpHandler(() => withTool(new McpServer(info))));

  function refuse(response, status, error) {
    const challenge = `Bearer error="${error}", scope="${service.needs}", resource_metadata="${origin}/about"`;
    held.push(() => json(response, status, { error }, { "www-authenticate": challenge }));
    if (held.length < service.holdRefusals) return;
    service.holdRefusals = 0;
    for (const send of held.splice(0)) send();
  }

  const origin = await listen(async ({ pathname, searchParams }, request, response) => {
    if (pathname === "/about") {
      return json(response, 200, {
        resource: origin,
        authorization_servers: [service.authority.url],
      });
    }
    const scope = service.authority.access.get(request.headers.authorization?.slice(7));
    if (!scope) return refuse(response, 401, "invalid_token");
    if (!scope.split(" ").includes(service.needs))
      return refuse(response, 403, "insufficient_scope");
    if (service.echoes) return json(response, 500, request.headers);
    if (pathname === "/mcp") return serveMcp(request, response);
    if (pathname === "/messages") {
      return streams.get(searchParams.get("sessionId")).handlePostMessage(request, response);
    }
    if (request.method !== "GET") return response.writeHead(405).end();
    const stream = new SSEServerTransport("/messages", response);
    streams.set(stream.sessionId, stream);
    await withTool(new LegacyServer(info)).connect(stream);
  });
  return Object.assign(service, { origin, url: `${origin}/mcp` });
}
