import type { Reply, WorkerRequest, Service } from '../report/protocol.ts';

const STOPPED = 'The reader stopped, perhaps for lack of memory. Try a shorter part of the text.';

/** One worker for one text. Once closed, it answers nothing that was still being asked. */
export class ReaderWorker {
  readonly #url: string;
  readonly #worker: Worker;
  readonly #waiting = new Map<number, (reply: Reply) => void>();
  #asked = 0;

  constructor(source: string) {
    // A worker made from a Blob runs even where the page was opened from a file.
    this.#url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    this.#worker = new Worker(this.#url);
    this.#worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
      this.#waiting.get(data.id)?.(data);
    });
    this.#worker.addEventListener('error', () => {
      for (const [id, settle] of this.#waiting) settle({ id, problem: STOPPED });
    });
  }

  ask<Method extends keyof Service>(
    method: Method,
    ...args: Parameters<Service[Method]>
  ): Promise<Awaited<ReturnType<Service[Method]>>> {
    const request: WorkerRequest = { id: this.#asked++, method, args };
    return new Promise((resolve, reject) => {
      this.#waiting.set(request.id, (reply) => {
        this.#waiting.delete(reply.id);
        if ('problem' in reply) reject(new Error(reply.problem));
        else resolve(reply.result as Awaited<ReturnType<Service[Method]>>);
      });
      this.#worker.postMessage(request);
    });
  }

  close(): void {
    this.#waiting.clear();
    this.#worker.terminate();
    URL.revokeObjectURL(this.#url);
  }
}
