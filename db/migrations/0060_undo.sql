alter table platform.audit_log add column is_reversible boolean;
comment on column platform.audit_log.is_reversible is
'False for what a rebind did. Null for entries that are older than undoing.';
create index audit_log_request_idx on platform.audit_log (request_id, id);

create table media.removed_file (
    id bigint primary key,
    sha256 text not null unique,
    file jsonb not null,
    crops jsonb not null,
    renditions jsonb not null,
    removed_at timestamptz not null default now()
);
comment on table media.removed_file is 'A file that has left the library, and that an undo may still need.';
alter table media.removed_file enable row level security;

alter table catalog.drafted_picture add column requested_by text, add column request_id text;
comment on column catalog.drafted_picture.request_id is
'The edit that asked for the copy. Undoing that edit takes the picture off again.';

-- Undoing a product's creation removes it, and undoing that brings it back with its id and its past.
alter table catalog.product_revision drop constraint product_revision_product_id_fkey;
alter table catalog.drafted_product drop constraint drafted_product_product_id_fkey;

alter table catalog.former_slug
drop constraint former_slug_product_id_fkey,
add foreign key (product_id) references catalog.product on delete cascade;

alter table catalog.product_visibility
drop constraint product_visibility_product_id_fkey,
add foreign key (product_id) references catalog.product on delete cascade;

alter table catalog.binding_incident
drop constraint binding_incident_product_id_fkey,
add foreign key (product_id) references catalog.product on delete set null;
