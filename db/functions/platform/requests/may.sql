create function platform.may(permission text)
returns boolean
language sql stable
return coalesce(permission = any(platform.context('permissions')::text[]), false);

comment on function platform.may is 'Whether the person acting holds a permission.';

grant execute on function platform.may to vitrina_staff;
