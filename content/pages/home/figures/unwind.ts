import { stack } from '#figures';

export default stack({
  title: 'Our made-up crash. Press Next to unwind it',
  modelled: true,
  context: 'Runs in the driver',
  faultLabel: 'crashed here',
  frames: {
    copy_bytes: { job: 'Copies from the buffer.' },
    read_camera: { job: 'Checks the plug once, then copies.' },
    save_photo: { job: 'Saves a photo to a file.' },
  },
  unwind: [
    {
      to: 'copy_bytes',
      caption:
        'The machine stopped in [`copy_bytes`]{fault}, which only read the buffer that it was given. Who called it?',
    },
    {
      to: 'read_camera',
      caption:
        '`read_camera` did. It checked the plug once, and **trusted that answer** for the whole copy.',
    },
    {
      to: 'save_photo',
      caption: 'One call older is `save_photo`, where the work began. That is the whole stack.',
    },
    {
      caption:
        'Who freed the buffer? `remove_camera` is not here. A stack says where it crashed, and **you work out why**.',
    },
  ],
});
