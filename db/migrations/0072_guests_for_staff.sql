create table customer.block (
    phone_hash bytea primary key,
    customer_id bigint unique references customer.customer,
    reason text not null,
    blocked_at timestamptz not null default now()
);
comment on table customer.block is
'Phones that get no codes and place no orders. A block outlives its account.';
comment on column customer.block.customer_id is
'The account that had the phone when it was blocked, so that no order has to wait for a hash.';
alter table customer.block enable row level security;

comment on table customer.customer is
'Guests. Of a deleted one only the id stays, for the record of consents.';

create schema crm authorization vitrina_owner;
comment on schema crm is 'Guests as staff see them: spending, blocks, requests about data, and segments.';

create table crm.segment_count (
    segment text primary key,
    guests integer,
    counted_at timestamptz,
    is_counting boolean not null
);
comment on table crm.segment_count is
'The size of each segment. Counting reads every order, so a worker does it.';
alter table crm.segment_count enable row level security;

create table crm.segment_export (
    spreadsheet_id bigint primary key references platform.spreadsheet on delete cascade,
    segment text not null,
    language text,
    guest_ids bigint[]
);
comment on table crm.segment_export is 'Whom a spreadsheet lists, until it is downloaded.';
alter table crm.segment_export enable row level security;

create index consent_withdrawn_idx on customer.consent (recorded_at) where not is_given;
