"""A simulated YooKassa: payments, refunds and receipts, and the page on which a guest pays."""
