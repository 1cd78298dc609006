do $$ begin perform pgmq.create('picture_downloads'); end; $$;

create table catalog.drafted_picture (
    id bigint generated always as identity primary key,
    product_id bigint references catalog.product (id) on delete cascade,
    variant_id bigint unique references catalog.product_variant (id) on delete cascade,
    option_id bigint unique references catalog.option (id) on delete cascade,
    address text not null,
    state text not null default 'REQUESTED'
    check (state in ('REQUESTED', 'DOWNLOADING', 'DOWNLOADED', 'COPIED', 'FAILED', 'OVERRULED')),
    is_under_way boolean generated always as (state in ('REQUESTED', 'DOWNLOADING', 'DOWNLOADED')) stored,
    file_id bigint references media.file (id) on delete set null,
    error_code text,
    error jsonb,
    requested_at timestamptz not null default now(),
    check (num_nonnulls(variant_id, option_id) = 1 and (product_id is null) = (variant_id is null))
);
create index drafted_picture_product_idx on catalog.drafted_picture (product_id);
create index drafted_picture_file_idx on catalog.drafted_picture (file_id);
comment on table catalog.drafted_picture is 'The copy of iiko''s picture of a variant or an option.';
comment on column catalog.drafted_picture.state is
'DOWNLOADED lasts until the file is rendered. OVERRULED means that a person set or removed a picture.';

alter table catalog.drafted_picture enable row level security;
