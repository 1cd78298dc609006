create function api_admin.find_consents(phone text)
returns setof customer.found_consent
language sql stable
as $$
    select platform.require('consents.read');
    select * from customer.find_consents(phone);
$$;

comment on function api_admin.find_consents is
'Each consent that a phone''s guests have given or withdrawn, newest first, also of deleted accounts.';

grant execute on function api_admin.find_consents to vitrina_admin;
