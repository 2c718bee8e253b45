import { timeline } from '#figures';

export default timeline({
  title: 'Our own made-up example of a race',
  race: { run: 'safe', move: 'unplug.pull', question: 'When is the plug pulled?' },
  runs: [
    {
      id: 'safe',
      label: 'Safe',
      ending: 'clean',
      hide: ['driver.open'],
      beats: [
        {
          through: ['driver.bottom', 'unplug.pull', 'unplug.free', 'driver.close'],
          caption:
            'A driver [copies a photo]{actor2}, then the camera is [unplugged]{actor1}. All is well. **Drag the handle** to pull the plug sooner.',
        },
      ],
    },
  ],
});
