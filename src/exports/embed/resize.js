// Add this script to a page, and each Unwound frame on it takes the height that its figure needs.
(() => {
  const frames = () => [...document.querySelectorAll('iframe')];

  addEventListener('message', ({ source, data }) => {
    if (data?.type !== 'unwound:height' || !Number.isFinite(data.height)) return;
    const frame = frames().find(({ contentWindow }) => contentWindow === source);
    if (frame) Object.assign(frame.style, { height: `${data.height}px`, aspectRatio: 'auto' });
  });

  // For frames that loaded before this script did: embeds, and saved figures.
  for (const frame of frames()) {
    if (/\/embed\/|\.html/.test(frame.src)) {
      frame.contentWindow?.postMessage({ type: 'unwound:measure' }, '*');
    }
  }
})();
