/** What the player is told of a turn besides its rows. */
export interface Status {
  /** For a screen reader. */
  announcement: string;
  slow: boolean;
  announce(text: string): void;
  /** The turn is slow unless this is called again within `ms`. With none, nothing is expected. */
  expect(ms: number | undefined): void;
}

export function createStatus(changed: () => void): Status {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function set(change: Partial<Status>) {
    Object.assign(status, change);
    changed();
  }
  const status: Status = {
    announcement: "",
    slow: false,
    announce: (announcement) => set({ announcement }),
    expect(ms) {
      clearTimeout(timer);
      set({ slow: false });
      if (Number.isFinite(ms)) timer = setTimeout(() => set({ slow: true }), ms);
    },
  };
  return status;
}
