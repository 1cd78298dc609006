create function franchise.check_requisites()
returns trigger
language plpgsql
as $$
declare
    -- Invoices print "INN/KPP" as one.
    pair text[] := regexp_match(franchise.clean_requisite(new.inn), '^/?([0-9]{10})/?(\w{9})$');
begin
    new.inn := coalesce(pair[1], franchise.clean_requisite(new.inn));
    new.kpp := coalesce(
        case when pair is null or new.kpp is distinct from old.kpp
            then franchise.clean_requisite(new.kpp) end,
        pair[2]
    );
    new.ogrn := franchise.clean_requisite(new.ogrn);

    if new.inn is not null and not franchise.is_valid_inn(new.inn) then
        perform platform.invalid('inn', 'INVALID_INN', case
            when new.inn ~ '^([0-9]{10}|[0-9]{12})$' then 'The INN''s check digit is wrong: look for a typo.'
            when new.inn ~ '^([0-9]{9}|[0-9]{11})$'
                then 'The INN is a digit short. A spreadsheet may have dropped its leading zero.'
            when new.inn ~ 'E\+' then 'A spreadsheet has rounded this INN. Copy it from a text cell.'
            else 'An INN has 10 digits, or 12 for an individual entrepreneur.'
        end);
    elsif new.kpp !~ '^[0-9]{4}[0-9A-Z]{2}[0-9]{3}$' then
        perform platform.invalid('kpp', 'INVALID_KPP', 'A KPP has 9 digits; the 5th and 6th may be letters.');
    elsif new.kpp <> pair[2] then
        perform platform.invalid('kpp', 'INVALID_KPP', 'The INN was given with another KPP.');
    elsif new.kpp is not null and length(new.inn) = 12 then
        perform platform.invalid('kpp', 'INVALID_KPP', 'An individual entrepreneur has no KPP.');
    elsif new.ogrn is not null and not franchise.is_valid_ogrn(new.ogrn) then
        perform platform.invalid('ogrn', 'INVALID_OGRN', case
            when new.ogrn ~ '^([0-9]{13}|[0-9]{15})$' then 'The OGRN fails its check: look for a typo.'
            when new.ogrn ~ 'E\+' then 'A spreadsheet has rounded this OGRN. Copy it from a text cell.'
            else 'An OGRN has 13 digits, or 15 for an individual entrepreneur.'
        end);
    elsif length(new.ogrn) <> length(new.inn) + 3 then
        perform platform.invalid(
            'ogrn', 'INVALID_OGRN', 'One of the INN and OGRN is a company''s, and the other a person''s.'
        );
    end if;
    return new;
end;
$$;

comment on function franchise.check_requisites is 'Tidies INN, KPP and OGRN, and checks their rules.';

create trigger check_requisites before insert or update on franchise.legal_entity
for each row execute function franchise.check_requisites();
