create schema notification;

create table notification.notice (
    id bigint generated always as identity primary key,
    user_id bigint not null references iam.admin_user (id) on delete cascade,
    topic text not null,
    type text not null,
    severity text not null,
    subject text not null,
    incident_id bigint,
    restaurant_id bigint,
    created_at timestamptz not null default now(),
    read_at timestamptz,
    unique (user_id, topic)
);
comment on column notification.notice.topic is 'What it is about, so that nobody is told twice.';
