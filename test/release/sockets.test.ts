import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createMessageConnection } from "vscode-languageserver/node";
import { copyRuntime } from "../../scripts/runtime";
import { PROJECT, temporaryFolder } from "../harness/folders";
import { EditorStandIn } from "../server/editor-stand-in";

const CLI = join(PROJECT, "dist/cli.js");

/** Notes each socket and name look-up, in a process and in those that it starts. Pipes to a child are none. */
const WATCH = `
  const note = (line) => require("node:fs").appendFileSync(__dirname + "/sockets.log", line + "\\n");
  const NETWORK = /^(TCP|UDP|TLS|HTTP|QUERY|GETADDRINFO|GETNAMEINFO|PIPECONNECT|PIPESERVER)/;
  require("node:async_hooks").createHook({ init: (_, type) => NETWORK.test(type) && note(type) }).enable();
  note("watching");`;

function watched() {
  const cwd = temporaryFolder({ "watch.cjs": WATCH });
  cpSync(join(PROJECT, "examples"), cwd, { recursive: true });
  const env = { ...process.env, NODE_OPTIONS: `-r ${JSON.stringify(join(cwd, "watch.cjs"))}` };
  const noted = () => [
    ...new Set(readFileSync(join(cwd, "sockets.log"), "utf8").trim().split("\n")),
  ];
  return { cwd, env, noted };
}

describe("no socket is opened", () => {
  it("unnoticed by these tests", () => {
    const { noted, ...options } = watched();
    const listen = "net.createServer().listen(0, '127.0.0.1').unref()";
    spawnSync(process.execPath, ["-e", listen], options);
    assert.ok(noted().includes("TCPSERVERWRAP"));
  });

  for (const [command, file, status] of [
    ["check", "report.summary.md", 1],
    ["studies", "garlic.ris", 0],
    ["draft", "garlic.ris", 0],
  ] as const) {
    it(`by ${command}`, () => {
      const { noted, ...options } = watched();
      assert.equal(spawnSync(process.execPath, [CLI, command, file], options).status, status);
      assert.deepEqual(noted(), ["watching"]);
    });
  }

  it("by the language server", async () => {
    const { noted, cwd, env } = watched();
    const server = spawn(process.execPath, [CLI, "lsp", "--stdio"], { cwd, env });
    const exit = once(server, "exit");
    try {
      const editor = new EditorStandIn(createMessageConnection(server.stdout, server.stdin), cwd);
      await editor.initialize();
      await editor.type("report.summary.md", "Inspectors found 72 cracked beams.");
      assert.ok((await editor.settled("report.summary.md")).underlined.includes("72"));
      await editor.connection.sendRequest("shutdown");
    } finally {
      server.kill();
      await exit;
    }
    assert.deepEqual(noted(), ["watching"]);
  });

  it("by ONNX Runtime for Linux, which names no socket call", () => {
    for (const name of ["libonnxruntime.so.1", "onnxruntime_binding.node"]) {
      const library = readFileSync(join(copyRuntime("linux-x64"), name));
      assert.ok(library.includes("\0__cxa_atexit\0"));
      for (const call of ["socket", "connect", "getaddrinfo"])
        assert.ok(!library.includes(`\0${call}\0`), `${name} names ${call}`);
    }
  });
});
