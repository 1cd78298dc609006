create function catalog.split_description(description text, out composition text, out nutrition jsonb)
language plpgsql immutable
as $$
declare
    start integer := regexp_instr(
        description,
        '\m(к/?б/?ж/?у|б/?ж/?у)\M|(пищевая|энергетическая) +(и энергетическая +)?ценность|калорийность'
        '|\m(на|в) +100 *г\w*[.:\s]+(?=(б|белки|ккал|кал)\M)|\mбелки[\s:–—-]*\d', 1, 1, 0, 'i'
    );
    tail text := case when start > 0 then substr(description, start) end;
    number constant text := '(\d{1,4}(?:[.,]\d{1,3})?)';
begin
    select jsonb_object_agg(n.name, replace(value, ',', '.')::numeric) into nutrition
    from (values
        ('proteins', 'б|белки|белок'), ('fats', 'ж|жиры|жир'), ('carbs', 'у|углеводы'),
        ('energy', 'ккал|кал|клл|к|калории|калорийность')
    ) n (name, labels),
    lateral (select coalesce(
        case when n.name = 'energy' then (regexp_match(tail, number || '\s*ккал(?![\s:–—-]*\d)', 'i'))[1] end,
        (regexp_match(tail, '(?<![[:alpha:]/])(?:' || n.labels || ')[\s.:=–—-]*' || number, 'i'))[1]
    ) as value) found_value
    where value is not null;

    composition := nullif(btrim(
        regexp_replace(case when nutrition is null then description else left(description, start - 1) end,
            '^\s*состав\s*:', '', 'i'),
        E' \t\r\n,;('
    ), '');
end;
$$;

comment on function catalog.split_description is
'iiko''s description without its КБЖУ tail, and the figures in that tail.';
