create function storefront.set_notes_html(card jsonb, currency text)
returns text
language plpgsql stable
as $$
declare
    conditions jsonb := card -> 'conditions';
begin
    return concat(
        storefront.html('<small>%s</small>', nullif(concat_ws(' · ',
            case conditions ->> 'service'
                when 'PICKUP' then storefront.say('PAGE.pickup_only')
                when 'COURIER' then storefront.say('PAGE.delivery_only')
            end,
            case when (conditions ->> 'min_total')::bigint > 0 then storefront.say(
                'PAGE.from_total',
                jsonb_build_object('money', storefront.money_text(conditions -> 'min_total', currency))
            ) end,
            case when conditions -> 'is_first_order' = 'true' then storefront.say('PAGE.first_order') end,
            case when conditions ? 'birthday_days' then storefront.say('PAGE.birthday') end,
            case when conditions ? 'uses_per_guest' then storefront.say('PAGE.per_guest', conditions) end
        ), '')),
        storefront.html('<span class="saving">%s</span>', case when card -> 'available' = 'true' then
            storefront.say(
                case when card -> 'min_saving' = card -> 'max_saving' then 'PAGE.saving' else 'PAGE.saving_up_to' end,
                jsonb_build_object('money', storefront.money_text(card -> 'max_saving', currency))
            )
        end)
    );
end;
$$;

comment on function storefront.set_notes_html is 'The conditions of a set''s price, and what it saves.';
