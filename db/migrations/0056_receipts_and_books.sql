alter table iiko_import.payment_type add column prints_cheque boolean;
comment on column iiko_import.payment_type.prints_cheque is
'Whether it is fiscal. Null if iiko has not said.';

alter table ordering.contact add column email text;
comment on column ordering.contact.email is 'Where the receipt of an online payment goes.';

create table payment.receipt_setting (
    legal_entity_id bigint primary key references franchise.legal_entity on delete cascade,
    issuer text check (issuer in ('TILL', 'YOOKASSA')),
    default_vat text not null default 'NONE',
    tax_system_code integer check (tax_system_code between 1 and 6),
    sends_closing_receipt boolean not null default true,
    fallback_email text,
    version integer not null default 0,
    updated_at timestamptz not null default now()
);
comment on table payment.receipt_setting is 'A legal entity without a row has the defaults.';
comment on column payment.receipt_setting.issuer is 'Null follows the shop: YooKassa if it issues receipts.';
comment on column payment.receipt_setting.fallback_email is 'Gets a receipt whose guest has been erased.';

alter table payment.payment
add column issuer text check (issuer in ('TILL', 'YOOKASSA')),
add column handover_by timestamptz,
add column handed_over_at timestamptz,
-- Under row security, an index on the expression would not be used.
add column booked_at timestamptz generated always as (coalesce(captured_at, created_at)) stored;
create index payment_booked_idx on payment.payment (booked_at);
create index payment_unreceipted_idx on payment.payment (id)
where issuer = 'YOOKASSA' and status = 'PAID' and receipt_registration is distinct from 'succeeded';
comment on column payment.payment.issuer is 'Who issues its receipts. Null if it was lost in a restore.';
comment on column payment.payment.handover_by is 'When to ask a person, if no handover has been reported.';

create table payment.payer (
    payment_id bigint primary key references payment.payment,
    email text,
    phone text
);
comment on table payment.payer is 'Where YooKassa sends receipts. It is erased with the order''s contact.';

create table payment.line (
    payment_id bigint not null references payment.payment,
    position integer not null,
    name text not null,
    quantity numeric not null check (quantity > 0),
    unit text,
    total numeric(14, 2) not null check (total >= 0),
    vat text not null,
    is_service boolean not null,
    primary key (payment_id, position)
);
comment on table payment.line is 'What a payment is for. The totals are after discounts, and add up to it.';
comment on column payment.line.unit is 'KILOGRAM or LITER, or null for pieces.';

alter table payment.refund
add column reason text,
add column created_by text,
add column is_by_head_office boolean;
create index refund_created_idx on payment.refund (created_at);
create index refund_troubled_idx on payment.refund (payment_id)
where status = 'CANCELLED' or receipt_registration <> 'succeeded';

create table payment.refund_line (
    refund_id bigint not null references payment.refund,
    position integer not null,
    quantity numeric not null check (quantity > 0),
    total numeric(14, 2) not null check (total >= 0),
    primary key (refund_id, position)
);
comment on table payment.refund_line is 'How much of a payment''s line a refund by staff takes back.';

create table payment.closing_receipt (
    payment_id bigint primary key references payment.payment,
    status text not null default 'AWAITED'
    check (status in ('AWAITED', 'SENDING', 'PENDING', 'SUCCEEDED', 'FAILED')),
    status_at timestamptz not null default now(),
    sends integer not null default 0,
    yookassa_id text,
    error text
);
create index closing_receipt_open_idx on payment.closing_receipt (status) where status <> 'SUCCEEDED';
comment on table payment.closing_receipt is
'The receipt that sets a prepayment off when the order is handed over.';

create table payment.reconciliation (
    shop_id bigint primary key references payment.shop on delete cascade,
    since timestamptz not null,
    started_at timestamptz not null,
    listed_ids text[],
    checked_until timestamptz
);
comment on table payment.reconciliation is 'A shop''s latest comparison with YooKassa''s lists.';
comment on column payment.reconciliation.listed_ids is
'What the lists have held so far. Null once they are read.';
comment on column payment.reconciliation.checked_until is 'When the last one that ended had started.';

create table payment.problem (
    id bigint generated always as identity primary key,
    shop_id bigint not null references payment.shop on delete cascade,
    payment_id bigint references payment.payment,
    kind text not null check (kind in ('MONEY', 'RECEIPT', 'DIFFERENCE')),
    code text not null,
    subject text not null,
    params jsonb,
    found_at timestamptz not null default now(),
    dismissed_at timestamptz,
    note text,
    unique (shop_id, code, subject)
);
create index problem_payment_idx on payment.problem (payment_id);
create index problem_open_idx on payment.problem (kind) where dismissed_at is null;
comment on table payment.problem is
'What needs a person. A DIFFERENCE stays until dismissed, the rest while true.';
comment on column payment.problem.subject is 'Tells it from others of its code, so that it is reported once.';

alter table payment.receipt_setting enable row level security;
alter table payment.payer enable row level security;
alter table payment.line enable row level security;
alter table payment.refund_line enable row level security;
alter table payment.closing_receipt enable row level security;
alter table payment.reconciliation enable row level security;
alter table payment.problem enable row level security;
