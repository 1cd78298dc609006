create function iiko_import.link_hash_seed(imported_modifier_id bigint, group_id uuid)
returns bigint
language sql immutable
return uuid_hash_extended(platform.uuid_key(group_id), imported_modifier_id);

comment on function iiko_import.link_hash_seed is
'A row''s hash is linear in its fields, so without a seed each, links could trade values and keep their sum.';
