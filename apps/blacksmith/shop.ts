// The game's own code. It knows nothing of models.

export interface Ware {
  price: number;
  stock: number;
}

export type ShopState = { gold: number; bag: [string, number][]; stock: Record<string, number> };

export class Shop {
  /** The player's purse and bag. */
  gold = 120;
  readonly bag: Map<string, number> = new Map();
  readonly wares: Map<string, Ware> = new Map([
    ["iron sword", { price: 50, stock: 2 }],
    ["steel axe", { price: 80, stock: 1 }],
    ["oak shield", { price: 30, stock: 3 }],
    ["arrow", { price: 1, stock: 60 }],
    ["horseshoe", { price: 4, stock: 12 }],
  ]);

  inStock(): string[] {
    return [...this.wares].filter(([, { stock }]) => stock > 0).map(([item]) => item);
  }

  capture(): ShopState {
    const stock = Object.fromEntries([...this.wares].map(([item, ware]) => [item, ware.stock]));
    return { gold: this.gold, bag: [...this.bag], stock };
  }

  restore({ gold, bag, stock }: ShopState): void {
    this.gold = gold;
    this.bag.clear();
    for (const [item, count] of bag) this.bag.set(item, count);
    for (const [item, ware] of this.wares) ware.stock = stock[item] ?? ware.stock;
  }

  /** Returns the cost, or throws and changes nothing. */
  sell(item: string, quantity: number): number {
    const ware = this.wares.get(item);
    if (!ware || ware.stock < quantity) throw new Error(`Only ${ware?.stock ?? 0} in stock.`);
    const cost = ware.price * quantity;
    if (cost > this.gold) throw new Error(`It costs ${cost} gold, and the player has only ${this.gold}.`);

    ware.stock -= quantity;
    this.gold -= cost;
    this.bag.set(item, (this.bag.get(item) ?? 0) + quantity);
    return cost;
  }
}
