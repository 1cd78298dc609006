// Vendure as a shop would run it in production, with its caches and pool at their defaults.

import {
  DefaultJobQueuePlugin,
  DefaultLogger,
  DefaultSearchPlugin,
  dummyPaymentHandler,
  LogLevel,
} from "@vendure/core";

export const config = {
  apiOptions: { hostname: "127.0.0.1", port: Number(process.env.PORT) },
  authOptions: {
    tokenMethod: ["bearer", "cookie"],
    superadminCredentials: { identifier: "admin", password: process.env.ADMIN_PASSWORD },
  },
  dbConnectionOptions: { type: "postgres", url: process.env.DATABASE_URL, logging: false },
  paymentOptions: { paymentMethodHandlers: [dummyPaymentHandler] },
  logger: new DefaultLogger({ level: LogLevel.Error }),
  plugins: [
    // The import queues a job for each variant, and by default five are taken in a second.
    DefaultJobQueuePlugin.init({ pollInterval: 10 }),
    DefaultSearchPlugin.init({ bufferUpdates: false, indexStockStatus: true }),
  ],
};
