import { describe, expect, it } from 'vitest';
import { machineryOf } from './machinery.ts';

function kindOf(site: string): string | null {
  const [symbol = '', module = null] = site.split('!').reverse();
  return machineryOf({ symbol, module });
}

describe('machineryOf', () => {
  it.each([
    ['__ubsan_handle_shift_out_of_bounds.cold', 'report'],
    ['.dump_stack', 'report'],
    ['__list_del_entry_valid_or_report', 'report'],
    ['spl!spl_panic', 'report'],
    ['xfs!assfail', 'report'],
    ['core::panicking::panic_fmt', 'report'],
    ['_RNvNtCs7Qx_4core9panicking9panic_fmt', 'report'],
    ['_RNvNtCs7Qx_4core6option13unwrap_failed', 'report'],
    ['_RNvCs9z_7___rustc17rust_begin_unwind', 'report'],
    ['nt!KeBugCheckEx', 'report'],
    ['Wdf01000!FxVerifierBugCheckWorker', 'report'],
    ['asm_exc_page_fault', 'trap'],
    ['nt!KiTrap0E', 'trap'],
    ['exc_page_fault', 'handler'],
    ['asm_sysvec_apic_timer_interrupt', 'handler'],
    ['__mutex_lock.constprop.0', 'lock'],
    ['_raw_spin_lock_irqsave', 'lock'],
    ['schedule_timeout', 'wait'],
    ['__kmalloc_cache_noprof', 'memory'],
  ])('knows %s', (site, kind) => {
    expect(kindOf(site)).toBe(kind);
  });

  it.each([
    'schedule_work',
    'print_lamp_state',
    'download_firmware',
    'lamp!mutex_grab',
    'lamp!panic',
    'xfs!xfs_trans_commit',
    'lamp!_RNvCs7Qx_4lamp3dim',
    'nt!KiRetireDpcList',
  ])('leaves %s to be looked at', (site) => {
    expect(kindOf(site)).toBeNull();
  });
});
