import type { Page } from '@playwright/test';
import { visit, wake } from '../../src/audit/visit.ts';
import { Player } from './player.ts';
import { test } from './test.ts';

export const BUGCHECK = `DRIVER_IRQL_NOT_LESS_OR_EQUAL (d1)
Arguments:
Arg1: 0000000000000018, memory referenced
Arg2: 0000000000000002, IRQL
Arg3: 0000000000000000, value 0 = read operation, 1 = write operation
Arg4: fffff80011112040, address which referenced memory

STACK_TEXT:
ffffa000\`00001000 fffff800\`22220100 : 00000000\`0000000a 00000000\`00000018 00000000\`00000002 00000000\`00000000 : nt!KeBugCheckEx
ffffa000\`00001008 fffff800\`22220200 : 00000000\`00000000 00000000\`00000000 00000000\`00000000 00000000\`00000000 : nt!KiBugCheckDispatch+0x69
ffffa000\`00001148 fffff800\`11112040 : 00000000\`00000000 00000000\`00000000 00000000\`00000000 00000000\`00000000 : nt!KiPageFault+0x469
ffffa000\`000012d8 fffff800\`11113080 : 00000000\`00000000 00000000\`00000000 00000000\`00000000 00000000\`00000000 : kettle!PourWater+0x40
ffffa000\`00001318 00000000\`00000000 : 00000000\`00000000 00000000\`00000000 00000000\`00000000 00000000\`00000000 : kettle!BoilDpc+0x80
`;

export const OOPS = `[   12.000001] BUG: kernel NULL pointer dereference, address: 0000000000000018
[   12.000002] Oops: 0000 [#1] SMP
[   12.000003] CPU: 1 PID: 7 Comm: tea Not tainted 6.1.0 #1
[   12.000004] RIP: 0010:pour_water+0x12/0x40 [kettle]
[   12.000005] Call Trace:
[   12.000006]  <TASK>
[   12.000007]  boil+0x31/0x90 [kettle]
[   12.000008]  ? old_brew+0x10/0x20
[   12.000009]  process_one_work+0x1c7/0x380
[   12.000010]  kthread+0xe9/0x110
[   12.000011]  </TASK>
`;

export const HUNG_TASK = `[  240.000001] INFO: task tea:7 blocked for more than 120 seconds.
[  240.000002] Call Trace:
[  240.000003]  __schedule+0x2d1/0x890
[  240.000004]  wait_for_kettle+0x44/0xb0 [kettle]
`;

/** The page that reads a crash, as a visitor meets it. */
export class Reader {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  static async open(page: Page): Promise<Reader> {
    await visit(page, '/read/');
    return new Reader(page);
  }

  async paste(text: string): Promise<void> {
    await this.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await this.page.getByLabel('Crash text').focus();
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.press('ControlOrMeta+V');
  }

  /** `padding` is a count of zero bytes to add. */
  async drop(name: string, bytes: Buffer, padding = 0): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        const content = [new Uint8Array(file.bytes), new Uint8Array(file.padding)];
        transfer.items.add(new File(content, file.name));
        return transfer;
      },
      { name, bytes: [...bytes], padding },
    );
    await this.page.getByLabel('Crash text').dispatchEvent('drop', { dataTransfer });
  }

  async player(): Promise<Player> {
    const player = new Player(this.page, 'stack');
    await wake(player.root);
    return player;
  }

  /** Gives the saved file's path. */
  async save(format: 'SVG' | 'HTML'): Promise<string> {
    const started = this.page.waitForEvent('download');
    await this.page.getByRole('button', { name: `Save as ${format}` }).click();
    const download = await started;
    const path = test.info().outputPath(download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }
}
