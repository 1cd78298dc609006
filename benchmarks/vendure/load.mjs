// Fills an empty database from a CSV file, and then works through the jobs that index it.
// Usage: node load.mjs FILE CATEGORY...

import { readFile } from "node:fs/promises";

import { bootstrapWorker, Importer, Populator } from "@vendure/core";
import { lastValueFrom } from "rxjs";

import { config } from "./config.mjs";

const [file, ...categories] = process.argv.slice(2);
const shop = {
  defaultLanguage: "en",
  defaultZone: "Home",
  countries: [{ name: "Russia", code: "RU", zone: "Home" }],
  taxRates: [{ name: "standard", percentage: 0 }],
  shippingMethods: [{ name: "Courier", price: 0 }],
  paymentMethods: [
    {
      name: "card",
      handler: { code: "dummy-payment-handler", arguments: [{ name: "automaticSettle", value: "true" }] },
    },
  ],
  collections: categories.map((name) => ({
    name,
    filters: [{ code: "facet-value-filter", args: { facetValueNames: [name], containsAny: false } }],
  })),
};

const worker = await bootstrapWorker({
  ...config,
  dbConnectionOptions: { ...config.dbConnectionOptions, synchronize: true },
});
const populator = worker.app.get(Populator);
await populator.populateInitialData(shop);
const { errors } = await lastValueFrom(
  worker.app.get(Importer).parseAndImport(await readFile(file, "utf8"), "en"),
);
if (errors.length) {
  throw new Error(errors.join("\n"));
}
await populator.populateCollections(shop);
await worker.startJobQueue();
console.log("loaded");
