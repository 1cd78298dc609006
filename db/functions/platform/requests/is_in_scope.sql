create function platform.is_in_scope(franchisee_id bigint)
returns boolean
language sql stable
return coalesce(platform.context('scope') in ('all', franchisee_id::text), false);

comment on function platform.is_in_scope is
'Whether the person acting works for this franchisee or for head office, which null stands for.';

grant execute on function platform.is_in_scope to vitrina_staff;
