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
        perform platform.invalid('inn', case
            when new.inn ~ '^([0-9]{10}|[0-9]{12})$' then 'INVALID_INN.check_digit'
            when new.inn ~ '^([0-9]{9}|[0-9]{11})$' then 'INVALID_INN.digit_short'
            when new.inn ~ 'E\+' then 'INVALID_INN.rounded'
            else 'INVALID_INN.length'
        end);
    elsif new.kpp !~ '^[0-9]{4}[0-9A-Z]{2}[0-9]{3}$' then
        perform platform.invalid('kpp', 'INVALID_KPP.format');
    elsif new.kpp <> pair[2] then
        perform platform.invalid('kpp', 'INVALID_KPP.two_given');
    elsif new.kpp is not null and length(new.inn) = 12 then
        perform platform.invalid('kpp', 'INVALID_KPP.entrepreneur');
    elsif new.ogrn is not null and not franchise.is_valid_ogrn(new.ogrn) then
        perform platform.invalid('ogrn', case
            when new.ogrn ~ '^([0-9]{13}|[0-9]{15})$' then 'INVALID_OGRN.check_digit'
            when new.ogrn ~ 'E\+' then 'INVALID_OGRN.rounded'
            else 'INVALID_OGRN.length'
        end);
    elsif length(new.ogrn) <> length(new.inn) + 3 then
        perform platform.invalid('ogrn', 'INVALID_OGRN.other_kind');
    end if;
    return new;
end;
$$;

comment on function franchise.check_requisites is 'Tidies INN, KPP and OGRN, and checks their rules.';

create trigger check_requisites before insert or update on franchise.legal_entity
for each row execute function franchise.check_requisites();
