create function customer.parse_date(typed text, month_first boolean default false)
returns date
language plpgsql stable
as $$
declare
    bare text := regexp_replace(
        lower(customer.tidy_text(left(typed, 100))), '^[a-z]+day,|года|[ t,]+\d\d?:\d\d.*', '', 'g'
    );
    words text[] := array(select m[1] from regexp_matches(bare, '(\d+|[[:alpha:]]{3,})', 'g') m);
    -- As the first three letters of English, Russian and declined Russian names.
    months constant text[] := '{jan,feb,mar,apr,may,jun,jul,aug,sep,oct,nov,dec,
        янв,фев,мар,апр,май,июн,июл,авг,сен,окт,ноя,дек,янв,фев,мар,апр,мая}'::text[];
    parts text[];
    result date;
begin
    if bare ~ '^\d{5}([.,]\d+)?$' then
        -- A spreadsheet's count of days, which a cell shows once it has lost its format.
        return date '1899-12-30' + words[1]::integer;
    elsif bare ~ '^(19|20)\d{6}$' then
        return to_date(bare, 'YYYYMMDD');
    elsif bare ~ '^1\d{9}$' then
        return to_timestamp(bare::bigint)::date;
    elsif cardinality(words) <> 3 then
        return null;
    end if;
    parts := case
        when words[1] ~ '^\d{4}$' then words
        when words[1] ~ '\D' or (month_first and words[2] ~ '\d') then array[words[3], words[1], words[2]]
        else array[words[3], words[2], words[1]]
    end;
    if parts[2] ~ '\D' then
        parts[2] := ((array_position(months, left(parts[2], 3)) - 1) % 12 + 1)::text;
    end if;
    if length(parts[1]) = 2 then
        result := make_date(2000 + parts[1]::integer, parts[2]::integer, parts[3]::integer);
        return case when result > current_date then result - interval '100 years' else result end::date;
    end if;
    return make_date(parts[1]::integer, parts[2]::integer, parts[3]::integer);
exception when data_exception then
    return null;
end;
$$;

comment on function customer.parse_date is 'A past day as people and spreadsheets spell it, or null.';
