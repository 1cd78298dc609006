create function crm.show_consents(typed_phone text)
returns setof customer.found_consent
language sql security definer
set search_path = ''
as $$
    select crm.audit('VIEW_CONSENTS', owner_id)
    from (select distinct c.guest_id from customer.find_consents(typed_phone) c) found (owner_id)
    right join (values (true)) even_if_none on true;
    select * from customer.find_consents(typed_phone);
$$;

comment on function crm.show_consents is 'The consents under a phone, with an audit entry for each account.';

grant execute on function crm.show_consents to vitrina_admin;
