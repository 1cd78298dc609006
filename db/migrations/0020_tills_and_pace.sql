create table iiko_import.till_state (
    restaurant_id bigint primary key references restaurant.restaurant (id) on delete cascade,
    terminal_group_id uuid not null,
    silent_since timestamptz,
    checked_at timestamptz not null,
    is_down boolean not null
);
alter table iiko_import.till_state enable row level security;
comment on table iiko_import.till_state is
'What iiko last said of the till that takes a restaurant''s orders.';
comment on column iiko_import.till_state.checked_at is 'Not renewed while the till stays alive.';

alter table iiko_import.order_terms
add column has_types boolean not null default true,
add column streets_at timestamptz,
add column other_cities text[] not null default '{}',
add column sources_refused_at timestamptz;
comment on table iiko_import.order_terms is
'A restaurant''s delivery restrictions, and what else is fetched.';
comment on column iiko_import.order_terms.has_types is 'Whether order and payment types have come too.';
comment on column iiko_import.order_terms.other_cities is
'Cities that the organization may deliver to, whose streets are not fetched.';

alter table iiko_import.connection_state
add column token_failed_at timestamptz,
add column token_rate_limits integer not null default 0,
add column token_paused_until timestamptz,
add column failing_since timestamptz,
add column failing_jobs text[] not null default '{}',
add column is_iiko_down boolean not null default false;
comment on column iiko_import.connection_state.failing_jobs is
'The jobs that have made calls since iiko last answered one.';

alter table iiko_import.lane add column rate_limits integer not null default 0;
comment on column iiko_import.lane.rate_limits is 'How many 429s it has had since its last success.';

insert into iiko_import.lane (connection_id, job)
select
    k.id,
    j.job
from franchise.iiko_connection as k cross join unnest('{TILLS,AWAKE,ZONES,WEBHOOK}'::text[]) as j (job);

insert into iiko_import.sync_state (connection_id, job, restaurant_id, due_at)
select
    connection_id,
    case job when 'MENU' then 'ZONES' else 'TILLS' end as job,
    restaurant_id,
    now() as due_at
from iiko_import.sync_state
where job in ('MENU', 'ORDER_TERMS');
