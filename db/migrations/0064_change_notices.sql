do $$ begin perform pgmq.create('change_notices'); end; $$;

create table notification.receiver (
    id bigint generated always as identity primary key,
    name text not null,
    url text not null unique,
    topics text[] not null default '{menu.changed,order.changed}',
    enabled boolean not null default true,
    secret platform.secret,
    former_secret platform.secret,
    secret_replaced_at timestamptz,
    version integer not null default 0,
    created_at timestamptz not null default now(),
    updated_at timestamptz not null default now()
);
comment on table notification.receiver is 'An address that is told when a menu changes or an order moves.';
comment on column notification.receiver.former_secret is 'Signs too, for a day after it was replaced.';

create table notification.untold_change (
    receiver_id bigint not null references notification.receiver (id) on delete cascade,
    topic text not null,
    subject_id bigint not null,
    noted_at timestamptz not null default now(),
    primary key (receiver_id, topic, subject_id)
);
comment on table notification.untold_change is
'A restaurant or an order that the next notice will name, however often it has changed.';

create table notification.change_notice (
    id bigint generated always as identity primary key,
    receiver_id bigint not null references notification.receiver (id) on delete cascade,
    topic text not null,
    webhook_id uuid not null default gen_random_uuid(),
    body text,
    status text not null default 'QUEUED' check (status in ('QUEUED', 'DELIVERED', 'FAILED', 'CANCELLED')),
    queue_id bigint,
    attempts integer not null default 0,
    http_status integer,
    error jsonb,
    created_at timestamptz not null default now(),
    attempted_at timestamptz,
    due_at timestamptz
);
create index change_notice_receiver_idx on notification.change_notice (receiver_id, id);
create index change_notice_attempt_idx on notification.change_notice (receiver_id, attempted_at);
create unique index change_notice_lane_uniq on notification.change_notice (receiver_id, topic)
where status = 'QUEUED';
comment on table notification.change_notice is
'The delivery log. A receiver has one notice of a topic under way, so a slow one cannot fill the workers.';
comment on column notification.change_notice.body is 'Written once, so that every attempt says the same.';

alter table notification.receiver enable row level security;
alter table notification.untold_change enable row level security;
alter table notification.change_notice enable row level security;
