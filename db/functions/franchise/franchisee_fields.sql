create domain franchise.status as text check (value in ('ACTIVE', 'DISABLED'));
comment on domain franchise.status is 'ACTIVE or DISABLED';

create type franchise.franchisee_fields as (name platform.label, status franchise.status);
create domain franchise.franchisee_fields_json as jsonb;

comment on type franchise.franchisee_fields is 'The status is ACTIVE or DISABLED.';
