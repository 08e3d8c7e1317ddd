import { test } from "vitest";
import { readFileSync, existsSync } from "node:fs";
import { brokenPrograms, findingsFor, checkVerdict, simulatorVerdict, rldVerdict } from "./verdicts.js";
test("x", async () => { const out=[];
 for (const abi of process.env.ABIS.split(" ")) {
  const ps = await brokenPrograms(abi, "/tmp/ck/ag/"+abi); const fs = await findingsFor(ps);
  for (const [i,p] of ps.entries()) { const q=process.env.XTC_QEMU_IRIX; const d=p.file.replace(/main$/,"");
   const r = abi=="o32" ? [await rldVerdict(q,"/work/ext/root7.1",p), await rldVerdict(q,"/work/ext/root5.3",p)]:[];
   const log = existsSync(d+"rld.log")?readFileSync(d+"rld.log","utf8").split("\n")[0].slice(10,110):"";
   out.push([abi,d.split("/").at(-2),p.rule,p.change.padEnd(45),...r,"sim:"+await simulatorVerdict(abi,p),checkVerdict(fs[i]),fs[i].map(f=>f.rule).filter(r=>r!=p.rule).join(),log].join(" | "));
  } }
 console.log(out.join("\n"));
});
