create schema payment authorization vitrina_owner;

do $$ begin perform pgmq.create('payments'); end; $$;

create table payment.shop (
    id bigint generated always as identity primary key,
    legal_entity_id bigint not null references franchise.legal_entity on delete cascade,
    account text not null,
    secret platform.secret,
    retired_at timestamptz,
    asked_at timestamptz,
    is_refused boolean not null default false,
    is_test boolean,
    methods text[],
    has_receipts boolean,
    receipt_provider text,
    unique (legal_entity_id, account)
);
create unique index shop_current_idx on payment.shop (legal_entity_id) where retired_at is null;
comment on table payment.shop is 'A shop in YooKassa, and what its /me last said.';
comment on column payment.shop.account is 'YooKassa''s shop id, which is printed on every payment.';
comment on column payment.shop.secret is 'Outlives its replacement for as long as a payment may need it.';
comment on column payment.shop.retired_at is 'When its legal entity removed it, or entered another shop.';
comment on column payment.shop.asked_at is 'When /me was last tried with this secret, whatever came of it.';
comment on column payment.shop.is_refused is 'YooKassa refuses the secret, or has disabled the shop.';

create table payment.payment (
    id bigint generated always as identity primary key,
    key uuid not null unique default gen_random_uuid(),
    shop_id bigint not null references payment.shop,
    order_id bigint,
    description text not null,
    amount numeric(14, 2) not null check (amount > 0),
    currency text not null,
    method text not null check (method in ('CARD', 'SBP')),
    return_url text,
    wanted text not null default 'HOLD' check (wanted in ('HOLD', 'KEEP', 'RETURN')),
    wanted_at timestamptz not null default now(),
    is_in_doubt boolean not null default false,
    is_owed boolean not null default false,
    is_decided boolean not null default false,
    status text not null default 'NEW' check (status in ('NEW', 'PENDING', 'HELD', 'PAID', 'CANCELLED')),
    status_at timestamptz not null default now(),
    yookassa_id text,
    url text,
    is_test boolean,
    paid_amount numeric(14, 2),
    paid_with text,
    captured_at timestamptz,
    cancel_reason text,
    receipt_registration text,
    error text,
    created_at timestamptz not null default now(),
    unique (yookassa_id, shop_id),
    constraint money_has_its_amount check (status not in ('HELD', 'PAID') or paid_amount is not null)
);
create index payment_shop_idx on payment.payment (shop_id, created_at);
create index payment_order_idx on payment.payment (order_id);
create index payment_undecided_idx on payment.payment (id)
where wanted = 'HOLD' and status in ('HELD', 'PAID');
create index payment_owed_idx on payment.payment (id) where is_owed;
create index payment_lost_idx on payment.payment (id) where wanted = 'KEEP' and status = 'CANCELLED';
comment on table payment.payment is 'One attempt to pay: what is wanted of its money, and where that is.';
comment on column payment.payment.key is 'Its idempotence key, and its mark in YooKassa''s metadata.';
comment on column payment.payment.order_id is 'Null if its order was lost in a restore.';
comment on column payment.payment.method is 'CARD is any method that can be held. SBP is paid at once.';
comment on column payment.payment.wanted is 'Moves only forward: HOLD, KEEP, RETURN.';
comment on column payment.payment.is_in_doubt is 'Its order''s fate is unknown, or was.';
comment on column payment.payment.is_owed is 'It was given back, and then its order turned out to be cooked.';
comment on column payment.payment.is_decided is 'A person chose what is wanted.';
comment on column payment.payment.paid_amount is 'What was held or paid, even if it went back. Else null.';
comment on column payment.payment.error is 'YooKassa''s last refusal, until the status changes.';

create table payment.refund (
    id bigint generated always as identity primary key,
    key uuid not null unique default gen_random_uuid(),
    payment_id bigint not null references payment.payment,
    amount numeric(14, 2) not null check (amount > 0),
    origin text not null check (origin in ('AUTOMATIC', 'STAFF', 'YOOKASSA')),
    status text not null default 'NEW' check (status in ('NEW', 'PENDING', 'SUCCEEDED', 'CANCELLED')),
    status_at timestamptz not null default now(),
    yookassa_id text,
    cancel_reason text,
    receipt_registration text,
    created_at timestamptz not null default now(),
    unique (payment_id, yookassa_id)
);
create index refund_failed_idx on payment.refund (payment_id)
where status = 'CANCELLED' and origin = 'AUTOMATIC';
comment on column payment.refund.key is 'Its idempotence key, and its mark in YooKassa''s metadata.';
comment on column payment.refund.origin is 'YOOKASSA: made in its cabinet, or lost in a restore.';

create table payment.call (
    id bigint generated always as identity primary key,
    kind text not null,
    shop_id bigint not null references payment.shop on delete cascade,
    payment_id bigint references payment.payment,
    subject_id bigint,
    path text not null,
    query jsonb,
    body jsonb,
    key uuid not null,
    message_id bigint,
    begins_at timestamptz not null,
    attempts integer not null default 0,
    error text,
    unique nulls not distinct (payment_id, shop_id, kind, subject_id, path)
);
create index call_shop_idx on payment.call (shop_id);
comment on table payment.call is
'A request to YooKassa, stored before it is made and kept until it is answered.';
comment on column payment.call.subject_id is 'What else it is about, by its kind: a refund, for one.';
comment on column payment.call.body is 'Null for a GET.';
comment on column payment.call.begins_at is 'No attempt was made before this.';
comment on column payment.call.error is 'Why the last attempt settled nothing.';

alter table payment.shop enable row level security;
alter table payment.payment enable row level security;
alter table payment.refund enable row level security;
alter table payment.call enable row level security;

alter table ordering.restaurant_setting
add column online_payment_type_id uuid,
add column allows_test_payments boolean not null default false;

-- PostgreSQL 15 cannot change a generated column's expression.
alter table ordering."order" drop column status;

alter table ordering."order"
add column awaits_payment boolean not null default false,
add column payment_id bigint references payment.payment,
add column payment_method text,
add column return_url text,
add column status text not null generated always as (
    case
        when failure_code = 'CANCELLED' then 'CANCELLED'
        when failure_code is not null then 'FAILED'
        when kitchen_status is not null then kitchen_status
        when awaits_payment then 'AWAITING_PAYMENT'
        else 'SENDING'
    end
) stored;
create index order_status_idx on ordering."order" (status, id);
create index order_payment_idx on ordering."order" (payment_id) where payment_id is not null;
comment on column ordering."order".payment_id is 'The payment that let it go to the kitchen.';
comment on column ordering."order".payment_method is 'How its guest last chose to pay online.';
