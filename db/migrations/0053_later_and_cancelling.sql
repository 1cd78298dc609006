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

alter table ordering.restaurant_setting
add column preorder_days integer not null default 4 check (preorder_days between 0 and 7),
add column lead_minutes integer not null default 30 check (lead_minutes between 0 and 4320),
add column slot_cap integer check (slot_cap > 0);

comment on column ordering.restaurant_setting.preorder_days is 'The days that have slots, counting today.';

alter table ordering."order"
add column due_at timestamptz,
add column held_until timestamptz,
add column change_from numeric(14, 2),
add column cutlery integer check (cutlery >= 0);

create index order_due_idx on ordering."order" (restaurant_id, due_at) where due_at is not null;
create index order_due_anywhere_idx on ordering."order" (due_at) where due_at is not null;

comment on column ordering."order".due_at is 'When a pre-order is handed over. Null means at once.';
comment on column ordering."order".held_until is 'Set while a pre-order waits for its till to be turned on.';

alter table ordering.contact add column dish_comments text[];
comment on column ordering.contact.dish_comments is 'By the position of each line.';
