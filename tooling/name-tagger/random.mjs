// One seeded source of chance, so that the same data gives the same weights.
import { faker } from "@faker-js/faker";

faker.seed(1);

/** From 0 to 1. */
export const random = () => faker.number.float();
export const chance = (probability) => random() < probability;
export const pick = (items) => items[Math.floor(random() * items.length)];
export const shuffle = (items) => faker.helpers.shuffle(items);

/** Picks the item at place n about 1/n as often as the first, as words occur in text. */
export const pickByRank = (items) => items[Math.floor(items.length ** random()) - 1];
