import { lifetime } from '#figures';

export default lifetime({
  title: 'Three stacks, one life',
  object: 'The driver’s sdev',
  allocated: { frame: 'srpt_add_one', doing: 'while the driver loads' },
  freed: { frame: 'srpt_remove_one', doing: 'the remover, deleting the device', hue: 'actor1' },
  used: {
    frame: 'srpt_free_ioctx.part.23',
    doing: 'the worker, task 807, cleaning up',
    hue: 'actor2',
  },
  steps: [
    {
      show: 'printed',
      caption:
        'Here are the three stacks in the order of the report. They are all about **one object**, but the story starts at its end.',
    },
    {
      show: 'life',
      caption: "Move the first stack to the end. Now they are in the order of the object's life.",
    },
    {
      show: 'allocated',
      caption:
        '**What is it?** Find `__kmalloc`, and go one row down. `srpt_add_one` allocates `sdev`, the struct that the driver keeps for each device.',
      claim: 'source',
    },
    {
      show: 'freed',
      caption:
        '**Who freed it?** `srpt_remove_one`, the caller of `kfree`. Call its task the [remover]{actor1}: it is deleting the device.',
      claim: 'reported',
    },
    {
      show: 'used',
      caption:
        '**Who still needed it?** The [worker]{actor2}. It was freeing a buffer, but what it [read]{fault} was the first field of that struct.',
      claim: 'derived',
    },
    {
      show: 'life',
      caption:
        'Forty-five frames come down to three. The [remover]{actor1} freed `sdev` while the [worker]{actor2} still needed it.',
      claim: 'derived',
    },
  ],
});
