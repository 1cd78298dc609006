-- Revisions are left without these, so that restoring an old one cannot put alcohol back on sale.
alter table catalog.product
add column is_adults_only boolean not null default false,
add column is_alcohol boolean not null default false;
create index product_adults_only_idx on catalog.product (id) where is_adults_only;
comment on column catalog.product.is_adults_only is 'The guest confirms being 18, and the courier is told.';
comment on column catalog.product.is_alcohol is 'It is shown, and cannot be ordered.';

alter table catalog.option
add column is_adults_only boolean not null default false,
add column is_alcohol boolean not null default false;
create index option_adults_only_idx on catalog.option (id) where is_adults_only;
comment on column catalog.option.is_adults_only is 'An order that has it is 18+.';
comment on column catalog.option.is_alcohol is 'It is shown, and cannot be chosen.';

-- It is rendered again, with the new attribute, when it is next needed.
delete from storefront.content;
alter type storefront.content_product add attribute is_alcohol boolean;

alter table ordering."order" add column is_adults_only boolean not null default false;
comment on column ordering."order".is_adults_only is
'It holds an 18+ product, and its guest confirmed being 18.';

create table customer.document_draft (
    kind text primary key,
    position integer not null,
    is_required boolean not null,
    text text,
    version integer not null default 0,
    updated_at timestamptz not null default now()
);
comment on table customer.document_draft is 'Each kind of legal document, with the text that staff work on.';
comment on column customer.document_draft.is_required is 'Whether it is asked for before orders are taken.';

insert into customer.document_draft (kind, position, is_required)
values
('OFFER', 1, true), ('PRIVACY_POLICY', 2, true), ('CONSENT', 3, true), ('ADVERTISING_CONSENT', 4, false);

create table customer.document (
    id bigint generated always as identity primary key,
    kind text not null references customer.document_draft (kind),
    version integer not null,
    text text not null,
    published_at timestamptz not null default now(),
    unique (kind, version)
);
comment on table customer.document is 'The published versions of legal documents, which never change.';

create table customer.consent (
    id bigint generated always as identity primary key,
    customer_id bigint not null references customer.customer (id),
    document_id bigint not null references customer.document (id),
    is_given boolean not null,
    occasion text not null check (occasion in ('SIGN_IN', 'ORDER', 'PROFILE', 'ACCOUNT_DELETED')),
    phone_hash bytea not null,
    recorded_at timestamptz not null default now()
);
create index consent_customer_idx on customer.consent (customer_id, id);
create index consent_document_idx on customer.consent (document_id);
create index consent_phone_idx on customer.consent (phone_hash);
comment on table customer.consent is 'Each time that a guest gave or withdrew a consent. Rows never change.';
comment on column customer.consent.phone_hash is
'The phone of that time, so that the proof outlives the account.';

alter table customer.former_account
drop constraint former_account_pkey,
add primary key (customer_id, phone_hash);
comment on table customer.former_account is
'Accounts that were deleted, or changed their phone, in the last 24 hours. They still share its limits.';

alter table customer.customer add column language text not null default 'ru' check (language in ('ru', 'en'));
comment on column customer.customer.language is 'Of their SMS: that of their last code or order.';
alter table customer.login_code add column language text not null default 'ru';

create table customer.booked_sms (
    id bigint generated always as identity primary key,
    booked_at timestamptz not null default now()
);
comment on table customer.booked_sms is 'What SMS other than codes have taken of the last 24 hours'' budget.';

alter table notification.message
add column order_id bigint unique,
drop constraint message_kind_check,
add constraint message_kind_check check (
    kind in (
        'LOGIN_CODE', 'ORDER_CALLED_OFF', 'ALERTS', 'FAILED_ORDERS', 'TEST', 'LINKED', 'HELP', 'BAD_CODE'
    )
),
drop constraint message_check,
add constraint message_check check (provider <> 'SMS' or address is null and text is null);
comment on table notification.message is
'The delivery record. The phone and text of an SMS are read when sending, and never copied here.';

alter table customer.document_draft enable row level security;
alter table customer.document enable row level security;
alter table customer.consent enable row level security;
alter table customer.booked_sms enable row level security;
