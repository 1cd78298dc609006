create table catalog.oddity_list (
    restaurant_id bigint not null references restaurant.restaurant (id) on delete cascade,
    kind text not null,
    digest uuid not null,
    findings jsonb not null,
    primary key (restaurant_id, kind)
);
comment on table catalog.oddity_list is
'What looks wrong in a restaurant''s menu, a list for each kind. It follows imports.';
comment on column catalog.oddity_list.digest is
'Equal for equal lists, so that restaurants which share a menu are read as one.';

alter table catalog.oddity_list enable row level security;
