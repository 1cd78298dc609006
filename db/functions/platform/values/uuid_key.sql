create function platform.uuid_key(id uuid)
returns uuid
language sql immutable
return coalesce(id, '00000000-0000-0000-0000-000000000000'::uuid);

comment on function platform.uuid_key is
'An optional id as a join key: unlike "is not distinct from", equality can be hashed and indexed.';

grant execute on function platform.uuid_key to vitrina_staff;
