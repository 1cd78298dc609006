create function crm.audit_phone(action text, typed text)
returns void
language sql security definer
set search_path = ''
as $$
    select crm.audit(
        action, (select c.id from customer.customer c where c.phone = mobile and crm.is_own_guest(c))
    )
    from platform.parse_phone(customer.tidy_text(typed)) mobile where mobile is not null;
$$;

comment on function crm.audit_phone is
'Records that staff looked something up by a guest''s phone, if that is what they typed.';

grant execute on function crm.audit_phone to vitrina_staff;
