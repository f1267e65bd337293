// What the host and the page both know.
export const players: readonly string[] = ["Ann", "Bo"];
export const counter = "#counter";
export const purse = 120;
export const price = 50;
export const request = "Sell me the iron sword.";
