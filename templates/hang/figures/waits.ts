import { waits } from '#figures';

export default waits({
  title: 'Who waits for whom',
  columns: __COLUMNS__,
  // An arrow is { from: 'column', to: 'column.frame', label: 'for the job to end' }.
  arrows: __ARROWS__,
  steps: __STEPS__,
});
