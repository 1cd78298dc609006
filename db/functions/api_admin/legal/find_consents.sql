create function api_admin.find_consents(phone text)
returns setof customer.found_consent
language sql
as $$
    select platform.require('consents.read');
    select * from crm.show_consents(phone);
$$;

comment on function api_admin.find_consents is
'Each consent given or withdrawn under a phone, newest first, also of deleted accounts. Audited.';

grant execute on function api_admin.find_consents to vitrina_admin;
