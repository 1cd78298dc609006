create type iam.staff_fields as (full_name platform.label, is_active boolean, roles text []);
create domain iam.staff_fields_json as jsonb;

comment on type iam.staff_fields is 'The roles given replace those held.';
