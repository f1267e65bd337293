export const emotions = ["glad", "angry", "afraid", "sad"] as const;
export type Emotion = (typeof emotions)[number];

/** What an event does to a character. Trust, favour and energy are points out of 100, and an emotion is from 0 to 1. */
export interface Impact extends Partial<Record<Emotion, number>> {
  trust?: number;
  favour?: number;
  energy?: number;
}

export type EventKind = "kindness" | "rudeness" | "gift" | "help" | "threat" | "harm" | "betrayal" | "loss";

export const impacts: Readonly<Record<EventKind, Impact>> = {
  kindness: { trust: 1, favour: 4, glad: 0.3, energy: 1 },
  rudeness: { trust: -2, favour: -6, angry: 0.4, energy: -3 },
  gift: { trust: 2, favour: 8, glad: 0.5 },
  help: { trust: 10, favour: 8, glad: 0.5, energy: 5 },
  threat: { trust: -10, favour: -8, afraid: 0.5, energy: -5 },
  harm: { trust: -20, favour: -20, angry: 0.8, energy: -15 },
  betrayal: { trust: -35, favour: -15, angry: 0.6, sad: 0.5, energy: -10 },
  loss: { sad: 0.8, energy: -15 },
};
