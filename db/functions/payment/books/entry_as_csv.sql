create function payment.entry_as_csv(listed payment.entry, entity text, place text, zone text, words jsonb)
returns text
language sql stable
as $$
    select concat_ws(
        words ->> 'separator',
        to_char(listed.booked_at at time zone coalesce(zone, 'UTC'), 'YYYY-MM-DD HH24:MI:SS'),
        platform.csv_text(entity), platform.csv_text(place), coalesce(listed.order_id::text, ''),
        words ->> lower(listed.status), replace(round(listed.amount, 2)::text, '.', words ->> 'point'),
        replace((case when listed.is_done and not listed.is_test then listed.amount else 0.00 end)::text,
            '.', words ->> 'point'),
        platform.csv_text(listed.paid_with), platform.csv_text(listed.yookassa_id),
        platform.csv_text(listed.reason), case when listed.is_test then words ->> 'test' else '' end
    );
$$;

comment on function payment.entry_as_csv is
'A row of the export, in the words and punctuation of a language.';

grant execute on function payment.entry_as_csv to vitrina_staff;
