create type franchise.franchisee_fields as (name platform.label, status text);
create domain franchise.franchisee_fields_json as jsonb;

comment on type franchise.franchisee_fields is 'The status is ACTIVE or DISABLED.';
