/** Our own example, from no report: a camera is unplugged while a photo is being read from it. */
import { defineModel, type Line, type Thread } from '#model';

interface State {
  pluggedIn: boolean;
}

function copy(half: 'top' | 'bottom'): Line<State> {
  return {
    id: half,
    code: `  copy_bytes(buffer->${half});`,
    label: `copy ${half}`,
    calls: ['read_camera', 'copy_bytes'],
    enters: 'copy_bytes',
    run: (_, kernel) => kernel.use('buffer'),
  };
}

const driver: Thread<State> = {
  id: 'driver',
  calls: ['save_photo'],
  lines: [
    { id: 'open', code: 'open_file("cat.jpg");', label: 'open file' },
    {
      id: 'check',
      code: 'if (plugged_in) {',
      label: 'sees camera',
      calls: ['read_camera'],
      touches: ['camera'],
      run({ pluggedIn }, kernel) {
        if (pluggedIn) return undefined;
        kernel.label('sees no camera');
        return 'close';
      },
    },
    copy('top'),
    copy('bottom'),
    '}',
    { id: 'close', code: 'close_file();', label: 'close file' },
  ],
};

const unplug: Thread<State> = {
  id: 'unplug',
  calls: ['remove_camera'],
  lines: [
    {
      id: 'pull',
      code: 'plugged_in = false;',
      label: 'pull the plug',
      run: (state) => void (state.pluggedIn = false),
    },
    {
      id: 'free',
      code: 'kfree(buffer);',
      label: 'free buffer',
      run: (_, kernel) => kernel.free('buffer'),
    },
  ],
};

export default defineModel<State>({
  lanes: { unplug: 'Unplug', driver: 'Driver' },
  reported: { kind: 'freed', in: 'copy_bytes' },
  simplifications: ['The driver is made up, and any use of freed memory stops the machine.'],
  build: () => ({
    state: { pluggedIn: true },
    threads: [driver, unplug],
    objects: { buffer: { label: 'buffer', live: true } },
    gauges: { camera: ({ pluggedIn }) => (pluggedIn ? 'plugged in' : 'unplugged') },
    bands: [
      {
        kind: 'window',
        label: 'checked, but not yet copied',
        when: (_, world) => ['top', 'bottom'].includes(world.position('driver') ?? ''),
      },
    ],
  }),
});
