create function payment.configure_receipts(entity_id bigint, changes jsonb)
returns void
language plpgsql security definer
set search_path = ''
as $$
declare
    fields jsonb := platform.check_fields('payment.receipt_fields', changes);
    wanted payment.receipt_setting;
begin
    insert into payment.receipt_setting (legal_entity_id) values (entity_id) on conflict do nothing;
    select (jsonb_populate_record(s, fields)).* into wanted
    from payment.receipt_setting s where s.legal_entity_id = entity_id;
    wanted.issuer := upper(wanted.issuer);
    wanted.default_vat := upper(rtrim(wanted.default_vat, '% '));
    wanted.fallback_email := platform.clean_email(wanted.fallback_email);

    if wanted.issuer not in ('TILL', 'YOOKASSA') then
        perform platform.invalid('issuer', 'INVALID_VALUE.issuer');
    elsif not exists (select from payment.vat_rate r where r.vat = wanted.default_vat) then
        perform platform.invalid('default_vat', 'INVALID_VALUE.vat');
    elsif wanted.tax_system_code not between 1 and 6 then
        perform platform.invalid('tax_system_code', 'INVALID_VALUE.tax_system');
    elsif wanted.sends_closing_receipt is null then
        perform platform.invalid('sends_closing_receipt', 'REQUIRED.boolean');
    elsif not platform.is_email(wanted.fallback_email) then
        perform platform.invalid('fallback_email', 'INVALID_VALUE.email');
    end if;

    update payment.receipt_setting s
    set issuer = wanted.issuer, default_vat = wanted.default_vat, tax_system_code = wanted.tax_system_code,
        sends_closing_receipt = wanted.sends_closing_receipt, fallback_email = wanted.fallback_email
    where s.legal_entity_id = entity_id;
    -- The shop's owner has often just changed its receipts in YooKassa too.
    perform payment.request('ME', t.shop_id, '/me') from payment.receipt_terms t
    where t.legal_entity_id = entity_id and t.shop_id is not null;
end;
$$;

comment on function payment.configure_receipts is 'Sets the given settings, and asks the shop''s anew.';

grant execute on function payment.configure_receipts to vitrina_staff;
