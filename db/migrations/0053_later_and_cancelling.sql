-- A generated column cannot be altered, and its indexes go with it.
alter table ordering."order" drop column status;
alter table ordering."order"
add column status text not null generated always as (
    case
        when failure_code = 'CANCELLED' then 'CANCELLED'
        when failure_code is not null then 'FAILED'
        else coalesce(kitchen_status, 'SENDING')
    end
) stored,
add column cancel_asked_by text check (cancel_asked_by in ('GUEST', 'STAFF')),
add column cancel_asked_at timestamptz,
add column cancel_asks integer not null default 0,
add column must_look_before_cancel boolean not null default false;

create index order_status_idx on ordering."order" (status, id);
create index order_troubled_idx on ordering."order" (placed_at)
where failure_code is not null or has_cancel_failed or kitchen_total <> total;

comment on column ordering."order".failure_code is
'Why its sending ended before a till had it. It is CANCELLED if that was asked for.';
comment on column ordering."order".cancels_left is 'Tries to withdraw it from a till, should that be wanted.';
comment on column ordering."order".must_look_before_cancel is
'A till cancels what is cooking too, so for a guest iiko is first asked where the order is.';

alter table ordering.contact add column cancel_reason text;
comment on column ordering.contact.cancel_reason is 'Why staff cancelled the order. Its guest reads it.';
