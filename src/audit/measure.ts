import type { Locator } from 'playwright-core';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** An ancestor that hides whatever leaves its box. */
export interface Clip {
  name: string;
  box: Box;
  /** Whether a reader can scroll to the rest, by keyboard too. */
  scrolls: boolean;
}

export interface Word {
  /** The whole run of text that the word belongs to. */
  text: string;
  /** The box around the glyphs themselves, which is smaller than the line's. */
  ink: Box;
  /** The font size on screen, after any scaling. */
  size: number;
  /** Turned text is measured a letter at a time. */
  turned: boolean;
  /** Indexes into the measurement's clips, innermost first. */
  clips: number[];
}

export interface Measurement {
  words: Word[];
  clips: Clip[];
  height: number;
  /** How far the page can be scrolled sideways. */
  sidewaysScroll: number;
  /** From the caption to the Next button, or to the picture if there is none; 0 without a player. */
  controlSpan: number;
}

export async function measured(scope: Locator): Promise<Measurement> {
  return JSON.parse(await scope.evaluate(measureAsJson));
}

/**
 * Runs in the page, so it can use nothing from outside itself. Thousands of small objects leave
 * the page far sooner as one text.
 */
export function measureAsJson(scope: Element): string {
  interface Context {
    opacity: number;
    scale: number;
    clips: number[];
  }
  const FAR = 1e9;
  const clips: Clip[] = [];
  const contexts = new Map<Element, Context>();
  const ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  const { clientWidth, scrollWidth } = document.documentElement;

  function clipOf(element: Element, style: CSSStyleDeclaration): Clip | undefined {
    const hasBox =
      element instanceof SVGElement
        ? !element.ownerSVGElement
        : !['inline', 'contents'].includes(style.display);
    const [x, y] = [style.overflowX !== 'visible', style.overflowY !== 'visible'];
    if (!hasBox || !(x || y)) return undefined;
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return {
      name: [element.localName, ...element.classList].join('.'),
      box: {
        left: x ? left : -FAR,
        right: x ? right : FAR,
        top: y ? top : -FAR,
        bottom: y ? bottom : FAR,
      },
      scrolls: /auto|scroll/.test(style.overflow) && element.matches('[tabindex="0"]'),
    };
  }

  function contextOf(element: Element | null): Context {
    if (!element || element === document.body) return { opacity: 1, scale: 1, clips: [] };
    const known = contexts.get(element);
    if (known) return known;
    const style = getComputedStyle(element);
    const outer = contextOf(element.matches(':popover-open') ? null : element.parentElement);
    const clip = clipOf(element, style);
    const forScreenReaders =
      style.clipPath === 'inset(50%)' || (clip && clip.box.right - clip.box.left <= 1);
    // Chromium still gives boxes to SVG text that is never drawn.
    const undrawn = style.display === 'none' || element.matches('defs, symbol');
    const { c, d } = new DOMMatrix(style.transform);
    const context = {
      opacity: forScreenReaders || undrawn ? 0 : outer.opacity * Number(style.opacity),
      scale: outer.scale * Math.hypot(c, d) * (parseFloat(style.scale) || 1),
      clips: clip ? [clips.push(clip) - 1, ...outer.clips] : outer.clips,
    };
    contexts.set(element, context);
    return context;
  }

  function isShown(element: Element): boolean {
    const { display, visibility } = getComputedStyle(element);
    const box = display === 'contents' ? element.parentElement : element;
    return (
      visibility === 'visible' && !!box?.checkVisibility() && contextOf(element).opacity > 0.05
    );
  }

  function uprightInk({ left, right, top, height }: DOMRect, word: string): Box {
    const metrics = ruler.measureText(word);
    const unit = height / (metrics.fontBoundingBoxAscent + metrics.fontBoundingBoxDescent);
    const baseline = top + metrics.fontBoundingBoxAscent * unit;
    return {
      left,
      right,
      top: baseline - metrics.actualBoundingBoxAscent * unit,
      bottom: baseline + metrics.actualBoundingBoxDescent * unit,
    };
  }

  /** The box of a turned letter is mostly empty corners, so only its middle counts. */
  function turnedInk({ left, right, top, bottom, width, height }: DOMRect): Box {
    const [x, y] = [width / 5, height / 5];
    return { left: left + x, right: right - x, top: top + y, bottom: bottom - y };
  }

  function wordsOf(node: Text): Word[] {
    const element = node.parentElement;
    const text = node.data.trim().replace(/\s+/g, ' ');
    if (!element || !text || !isShown(element)) return [];
    const style = getComputedStyle(element);
    const context = contextOf(element);
    const matrix = element instanceof SVGGraphicsElement ? element.getScreenCTM() : null;
    const turned = Math.abs(matrix?.b ?? 0) > 0.01 || style.writingMode !== 'horizontal-tb';
    const scale = matrix ? Math.hypot(matrix.c, matrix.d) : context.scale;
    const size = parseFloat(style.fontSize) * scale;
    ruler.font = `${style.fontStyle} ${style.fontWeight} 100px ${style.fontFamily}`;

    return [...node.data.matchAll(turned ? /\S/gu : /\S+/g)].flatMap(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      return (
        [...range.getClientRects()]
          // A skip link waits wholly off the page.
          .filter((rect) => rect.width > 0 && rect.right > -scrollX && rect.bottom > -scrollY)
          .map((rect) => (turned ? turnedInk(rect) : uprightInk(rect, word)))
          .map((ink) => ({ text, ink, size, turned, clips: context.clips }))
      );
    });
  }

  function controlSpan(): number {
    const caption = scope.querySelector('.caption[data-current]')?.getBoundingClientRect();
    const button = [...scope.querySelectorAll('button')].find((each) =>
      (each.ariaLabel ?? each.textContent).includes('Next'),
    );
    // A race with no Next is worked by its handle, which lies between the caption and the picture.
    const next = (
      scope.querySelector('[data-drag-only] .stage') ?? button
    )?.getBoundingClientRect();
    if (!caption || !next) return 0;
    return Math.max(caption.bottom, next.bottom) - Math.min(caption.top, next.top);
  }

  const words: Word[] = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) words.push(...wordsOf(walker.currentNode as Text));
  return JSON.stringify({
    words,
    clips,
    height: scope.getBoundingClientRect().height,
    sidewaysScroll: scrollWidth - clientWidth,
    controlSpan: controlSpan(),
  } satisfies Measurement);
}
