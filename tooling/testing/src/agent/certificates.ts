import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { folderWith } from "../files.ts";
import { lacksProgram } from "../programs.ts";
import { type Reply, startUpstream } from "../upstream.ts";

/** Whether the suites that make certificates must be skipped. */
export const lacksOpenssl = lacksProgram("openssl", "apt-get install openssl");

const SPEC = {
  openapi: "3.0.0",
  info: { title: "Inside", version: "1" },
  paths: { "/pets": { get: { operationId: "listPets", responses: {} } } },
};

/** A certificate and its key, as files and as PEM text. */
interface Certificate {
  readonly file: string;
  readonly keyFile: string;
  readonly cert: string;
  readonly key: string;
}

interface CertificateOptions {
  /** Without one, the certificate signs itself. */
  readonly issuer?: Certificate;
  readonly isCa?: boolean;
  /** As in `subjectAltName`. */
  readonly host?: string;
  /** With -1, it has expired. */
  readonly days?: number;
}

/** Makes a certificate that lasts until the test ends. */
export function makeCertificate(name: string, options: CertificateOptions = {}): Certificate {
  const { issuer, isCa = false, host = "IP:127.0.0.1", days = 2 } = options;
  const path = folderWith({ extensions: isCa ? "basicConstraints=critical,CA:true" : `subjectAltName=${host}` });
  const openssl = (words: string, ...rest: string[]) =>
    execFileSync("openssl", [...words.split(" "), ...rest], { cwd: path(), stdio: "pipe" });
  openssl(`req -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${name} -keyout key -out request`);
  const signer = issuer ? ["-CA", issuer.file, "-CAkey", issuer.keyFile, "-set_serial", "2"] : ["-signkey", "key"];
  openssl(`x509 -req -in request -extfile extensions -days ${days} -out cert`, ...signer);
  const read = (file: string) => readFileSync(path(file), "utf8");
  return { file: path("cert"), keyFile: path("key"), cert: read("cert"), key: read("key") };
}

/** An HTTPS server with a spec at `/spec`, a redirect at `/away?to=URL`, and a page everywhere else. */
export function startSecureSite({ cert, key }: Certificate, html = "<h1>Inside</h1>") {
  return startUpstream(
    ({ path, query }): Reply => {
      if (path === "/away") return { status: 302, headers: { location: new URLSearchParams(query).get("to") ?? "" } };
      return path === "/spec" ? { body: SPEC } : { headers: { "content-type": "text/html" }, body: html };
    },
    { cert, key },
  );
}
