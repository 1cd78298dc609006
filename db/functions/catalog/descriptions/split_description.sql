create function catalog.split_description(description text, out composition text, out nutrition jsonb)
language plpgsql immutable
as $$
declare
    number constant text := '(\d{1,4}(?:[.,]\d{1,3})?)';
    start integer := regexp_instr(
        description,
        '\m(к/?)?б/?ж/?у(/?к)?\M|(пищевая|энергетическая) +(и энергетическая +)?ценность'
        '|калорийность(?=[\s:–—-]*(\d|на|в\M|порц))|\m(белки|ккал)[\s:–—-]*\d|\m[\d.,]+ *ккал'
        '|\m(на|в) +100 *г\w*[.:\s–—-]+(?=(б|белки|ккал|кал)\M|[\d.,]+ *ккал)'
        '|\mб[\s:–—-]*\d[\d.,;/г ]*ж[\s:–—-]*\d',
        1, 1, 0, 'i'
    );
    -- The figures sometimes come first.
    rest text := substring(substr(description, start) from '(?i)\mсостав\s*:.*');
    tail text := case when start > 0 then replace(substr(description, start), coalesce(rest, ''), '') end;
    -- In "КБЖУ 250/10/12/30" the letters give the order.
    letters text := lower(replace(substring(tail from '(?i)^[кбжу/]{3,}'), '/', ''));
    figures text[] := regexp_split_to_array(
        substring(tail from '\d+(?:[.,]\d+)?(?: */ *\d+(?:[.,]\d+)?){2,}'), ' */ *'
    );
begin
    select jsonb_object_agg(n.name, replace(value, ',', '.')::numeric) into nutrition
    from (values
        ('proteins', 'б', 'б|белки|белок|белков'), ('fats', 'ж', 'ж|жиры|жир|жиров'),
        ('carbs', 'у', 'у|угл|углеводы|углеводов'), ('energy', 'к', 'ккал|кал|клл|к|калории|калорийность')
    ) n (name, letter, labels),
    lateral (select coalesce(
        case when cardinality(figures) = length(letters) then figures[strpos(letters, n.letter)] end,
        case when n.name = 'energy' then (regexp_match(tail, number || '\s*ккал(?![\s:–—-]*\d)', 'i'))[1] end,
        -- "10 г белков, 12 г жиров": the figure comes before its word.
        case when n.name <> 'energy' and tail ~* '\d *(гр?\.? *)?белков(?![\s:–—-]*\d)'
            then (regexp_match(tail, number || ' *(?:гр?\.? *)?(?:' || n.labels || ')\M', 'i'))[1] end,
        (regexp_match(
            tail, '(?<![[:alpha:]])(?<!\m[бж]/)(?:' || n.labels || ')(?:, *г)?[\s.:=–—-]*' || number, 'i'
        ))[1]
    ) as value) found_value
    where value is not null;

    composition := case when nutrition is null then description
        else concat(left(description, start - 1), rest) end;
    composition := nullif(btrim(regexp_replace(composition, '^\s*состав\s*:', '', 'i'), E' \t\r\n,;('), '');
end;
$$;

comment on function catalog.split_description is
'iiko''s description without its КБЖУ tail, and the figures in that tail.';

grant execute on function catalog.split_description to vitrina_admin;
